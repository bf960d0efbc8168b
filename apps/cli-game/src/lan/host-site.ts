import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Site } from '@void-gladiator/network-lan/node';
import { HOST_PAGE_ATTRIBUTE, type PageState } from '@void-gladiator/protocol';
import { createFileServer, setSecurityHeaders } from '../site/file-server.ts';
import { buildSiteIfStale, type SiteBuild } from '../site/site-build.ts';
import { IS_RUN_FROM_SOURCE, SITE_FOLDER } from '../site/site-folder.ts';
import { BUILDING_PAGE, FAILED_PAGE } from './notice-pages.ts';

const PAGE_URL = /^\/(index\.html)?(\?|$)/;

function sendPage(response: ServerResponse, status: number, html: string): void {
  setSecurityHeaders(response).writeHead(status, {
    'Content-Type': 'text/html;charset=utf-8',
    'Content-Length': Buffer.byteLength(html),
    'Cache-Control': 'no-store',
  });
  response.end(html);
}

/** The site in `folder`, with its page marked as a host's. It is served once `build` has finished. */
export function createHostSite(folder: string, build: SiteBuild | null): Site {
  const pageFile = join(folder, 'index.html');
  const serveFile = createFileServer(folder);
  const stateWithoutBuild = existsSync(pageFile) ? 'ready' : 'failed';
  const state = (): PageState => build?.state() ?? stateWithoutBuild;

  function sendGamePage(response: ServerResponse): void {
    readFile(pageFile, 'utf8').then(
      (html) => sendPage(response, 200, html.replace('<html', `<html ${HOST_PAGE_ATTRIBUTE}`)),
      () => sendPage(response, 500, FAILED_PAGE),
    );
  }

  return {
    state,
    handleRequest(request, response) {
      if (state() === 'building') sendPage(response, 503, BUILDING_PAGE);
      else if (state() === 'failed') sendPage(response, 500, FAILED_PAGE);
      else if (PAGE_URL.test(request.url ?? '')) sendGamePage(response);
      else serveFile(request, response);
    },
    close: () => build?.stop(),
  };
}

/** The installed game comes with its site. A clone may have to build it. */
export const openHostSite = async (): Promise<Site> =>
  createHostSite(SITE_FOLDER, IS_RUN_FROM_SOURCE ? await buildSiteIfStale(SITE_FOLDER) : null);
