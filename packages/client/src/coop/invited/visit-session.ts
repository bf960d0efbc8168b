import { DEFAULT_RUN, GLADIATORS } from '@void-gladiator/content';
import type { GuestSession, Visit } from '@void-gladiator/protocol';
import type { Services } from '../../services.ts';
import { openGuestSession } from '../open-guest-session.ts';
import type { ServingHost } from './serving-host.ts';

/** Connects to the host. `onChange` receives what the next connection will need. */
export function openVisitSession(
  visit: Visit,
  onChange: (change: Partial<Visit>) => void,
  { address, network }: ServingHost,
  { platform, store }: Services,
): GuestSession {
  const gladiator =
    Object.keys(GLADIATORS).find((id) => id === visit.gladiator) ?? DEFAULT_RUN.gladiators[0] ?? '';
  const session = openGuestSession(
    { name: visit.name, gladiator },
    { ...visit, address },
    {
      network,
      clock: platform.clock,
      rejoinTokens: {
        // Tabs share the stored tokens, so a tab's own is the surer one. A new tab has none.
        claim: (name, addresses) =>
          visit.token === undefined
            ? store.rejoinTokens.claim(name, addresses)
            : { claimed: visit.token, others: [] },
        save(guest, token) {
          store.rejoinTokens.save(guest, token);
          onChange({ token });
        },
      },
    },
  );
  return {
    ...session,
    choose(setup, ready) {
      onChange({ gladiator: setup.gladiator });
      session.choose(setup, ready);
    },
  };
}
