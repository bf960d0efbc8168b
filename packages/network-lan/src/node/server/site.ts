import type { RequestListener } from 'node:http';
import type { PageState } from '@void-gladiator/protocol';

/** The static site that a host serves to guests in a browser. The app supplies it. */
export interface Site {
  state(): PageState;
  /** Answers a `GET` or `HEAD` request that is within the server's limits. */
  handleRequest: RequestListener;
  close(): void;
}

/** Called each time that hosting starts. */
export type OpenSite = () => Promise<Site>;
