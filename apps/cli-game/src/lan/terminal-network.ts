import { createTcpNetwork, type Site } from '@void-gladiator/network-lan/node';

async function openSite(): Promise<Site> {
  const { openHostSite } = await import('./host-site.ts');
  return openHostSite();
}

/** A host also serves the browser's game, unless `VOID_GLADIATOR_NO_PAGE` is set and not empty. */
export const terminalNetwork = createTcpNetwork(
  process.env.VOID_GLADIATOR_NO_PAGE ? undefined : openSite,
);
