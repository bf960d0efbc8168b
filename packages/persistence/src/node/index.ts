// The file system as a `Storage`. This entry loads at start-up, so it imports few Node modules.
export { ignoreErrors, replaceFile } from './atomic-write.ts';
export { findDataFolder } from './data-folder.ts';
export { createFileStorage } from './file-storage.ts';
export { followLinks } from './follow-links.ts';
export { randomUuid } from './random-uuid.ts';
export { readFileWithLimit, readUserFile } from './read-file.ts';
