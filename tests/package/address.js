/** The address that `serve` prints. Its output stays open, since it has more to say. */
export const addressOf = (server) =>
  new Promise((resolve, reject) => {
    server.stdout.on("data", (output) => {
      const address = /http:\/\/localhost:\d+\//.exec(output);
      if (address) resolve(address[0]);
    });
    server.on("exit", () => reject(new Error("The command ended without printing an address")));
  });
