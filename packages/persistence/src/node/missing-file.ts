export const isMissingFileError = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code === 'ENOENT';

/** Returns the result of `operation`, or `undefined` if its file is missing. Other errors are thrown. */
export function ignoreMissingFile<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if (isMissingFileError(error)) return undefined;
    throw error;
  }
}
