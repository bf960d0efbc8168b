import type { ServingHost } from '@void-gladiator/client';
import { HOST_PAGE_ATTRIBUTE, parseVisit } from '@void-gladiator/protocol';
import { readTabValue, writeTabValue } from '../storage/tab-values.ts';
import { openWebSocketTransport } from './web-socket-transport.ts';

const VISIT_KEY = 'void-gladiator-visit';

/** Returns `undefined` unless a co-op host has served this page. */
export function findServingHost(): ServingHost | undefined {
  if (!document.documentElement.hasAttribute(HOST_PAGE_ATTRIBUTE)) return undefined;
  const port = location.port || (location.protocol === 'https:' ? 443 : 80);
  return {
    address: `${location.hostname}:${port}`,
    network: { connect: openWebSocketTransport },
    isHidden: () => document.hidden,
    loadVisit: () => parseVisit(readTabValue(VISIT_KEY) ?? ''),
    saveVisit: (visit) => writeTabValue(VISIT_KEY, JSON.stringify(visit)),
  };
}
