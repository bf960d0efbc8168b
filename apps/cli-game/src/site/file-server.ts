import type { RequestListener, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** The page has the rest of its policy, but `frame-ancestors` works only in a header. */
const SECURITY_HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Content-Security-Policy', "frame-ancestors 'none'"],
  ['Referrer-Policy', 'no-referrer'],
]);

export const setSecurityHeaders = (response: ServerResponse): ServerResponse =>
  response.setHeaders(SECURITY_HEADERS);

/** Scripts and styles are named by their content, so a copy is never stale. */
function cacheAssets(response: ServerResponse, path: string): void {
  if (path.startsWith('/assets/'))
    response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
}

/** Serves the files of a built site, for the `web` and `host` commands. */
export function createFileServer(folder: string): RequestListener {
  // `dev` looks each file up when it is asked for, so the game can be upgraded while this runs.
  const serveFile = sirv(folder, { dev: true, etag: true, gzip: true, setHeaders: cacheAssets });
  return (request, response) => {
    // The page needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    // sirv leaves a file open if its download is abandoned, and does not handle a failed read.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    serveFile(request, setSecurityHeaders(response));
  };
}
