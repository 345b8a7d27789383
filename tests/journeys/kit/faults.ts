/** WebKit's driver reports nothing of the console, so the page keeps its own list of faults, across reloads. */
export function recordFaults() {
  const record = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  };
  addEventListener("error", ({ message, target }) => record(message ?? `${target.outerHTML} failed`), true);
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => record(`${blockedURI} was blocked`));
  const { error } = console;
  console.error = (...parts) => {
    record(parts.join(" "));
    error(...parts);
  };
}

/** Runs in the page. Gives the faults so far, a line each, and forgets them. */
export function takeFaults() {
  const { faults = "" } = sessionStorage;
  sessionStorage.removeItem("faults");
  return faults;
}
