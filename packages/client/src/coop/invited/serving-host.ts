import type { Network } from '@void-gladiator/network-lan';
import type { Visit } from '@void-gladiator/protocol';

/** The co-op host that served this page, which is the only one that the page can join. */
export interface ServingHost {
  /** The host's name or IP address, and its port. */
  address: string;
  network: Pick<Network, 'connect'>;
  /** Whether the page is out of sight, as in a background tab. */
  isHidden(): boolean;
  /** This tab's latest visit. It outlasts a reload, and other tabs do not share it. */
  loadVisit(): Visit | null;
  saveVisit(visit: Visit): void;
}
