import type { Network } from '@void-gladiator/network-lan';
import type { Visit } from '@void-gladiator/protocol';

/** The co-op host that served this page, which is the only one that the page can join. */
export interface ServingHost {
  /** As a guest would type it. */
  address: string;
  network: Pick<Network, 'connect'>;
  /** Whether the page is out of sight, as in a background tab. */
  isHidden(): boolean;
  /** The visit in progress. It outlasts a reload, and other tabs do not share it. */
  loadVisit(): Visit | null;
  saveVisit(visit: Visit | null): void;
}
