import type { SceneRequest } from '@void-gladiator/protocol';
import type { Services } from '../../services.ts';
import type { ServingHost } from './serving-host.ts';

/** Gives the request that asks for a name, and then joins the host. `code` is from a link. */
export const openInvitation = (
  services: Services,
  host: ServingHost,
  code?: string,
): SceneRequest => ({
  type: 'push_loaded',
  load: async () => (await import('./index.ts')).createInvitationScene(services, host, code),
});
