import type { LinkSharing } from '@void-gladiator/client';

export const browserLinks: LinkSharing = {
  // The query is left out, since it holds only what another site added, such as a tracking id.
  toUrl: (fragment) => `${location.origin}${location.pathname}#${fragment}`,
};
