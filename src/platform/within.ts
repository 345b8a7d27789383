/** The promise's result, or undefined if it has none after `ms`. A browser's services can fail by never answering. */
export function within<Result>(ms: number, promise: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
