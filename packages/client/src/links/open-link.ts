import { decodeShareCode } from '@void-gladiator/proof-core';
import { replaceControlCharacters } from '@void-gladiator/protocol';
import { openInvitation } from '../coop/invited/open-invitation.ts';
import type { OutsideRequest } from '../platform.ts';
import { whyDayIsTooEarly } from '../runs/parse-choices.ts';
import { createSoloOptions } from '../runs/run-options.ts';
import { createRefusalScene } from '../scenes/message-scene.ts';
import type { Services } from '../services.ts';
import { parseLink } from './parse-link.ts';
import { createRunOfferScene } from '../scenes/run-offer-scene.ts';

const showFault = (fault: string): OutsideRequest => ({
  type: 'push',
  scene: createRefusalScene('This link cannot be opened', fault),
});

function previewProof(code: string): OutsideRequest {
  const result = decodeShareCode(code);
  if (result === null) return showFault('The link has no share code, which starts with VGP.');
  return result.ok
    ? { type: 'preview_pack', pack: result.pack }
    : showFault(result.problem.message);
}

function offerToJoin(code: string, services: Services): OutsideRequest {
  const { servingHost } = services.platform;
  return servingHost
    ? openInvitation(services, servingHost, replaceControlCharacters(code))
    : showFault(
        'No co-op game is hosted at this address. Open the link that the host’s lobby shows.',
      );
}

/**
 * Gives the request that shows what a link holds, or what is wrong with it. Nothing is started or
 * stored until the player agrees. `fragment` is what follows the `#`.
 */
export function openLink(fragment: string, services: Services): OutsideRequest {
  const link = parseLink(fragment);
  if (!link.ok) return showFault(link.fault);
  if (link.value.type === 'proof') return previewProof(link.value.code);
  if (link.value.type === 'join') return offerToJoin(link.value.code, services);
  const now = services.platform.now();
  const fault = whyDayIsTooEarly(link.value.choices, now);
  if (fault !== null) return showFault(fault);
  const options = createSoloOptions(link.value.choices, now);
  return { type: 'push', scene: createRunOfferScene(options, services) };
}
