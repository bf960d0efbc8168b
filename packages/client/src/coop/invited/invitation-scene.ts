import { DEFAULT_RUN } from '@void-gladiator/content';
import {
  DEFAULT_PLAYER_NAME,
  type Scene,
  type SceneRequest,
  type ScreenBlock,
} from '@void-gladiator/protocol';
import {
  closeScene,
  createForm,
  createScreenScene,
  formActions,
  playerNameField,
  type ScreenAction,
} from '@void-gladiator/ui';
import { loadPlayerName, savePlayerName } from '../../exports/player-name.ts';
import { describePausedRun } from '../../runs/describe-paused-run.ts';
import { literalText } from '../../scenes/message-scene.ts';
import type { Services } from '../../services.ts';
import type { ServingHost } from './serving-host.ts';

/** Asks a guest for their name, and then joins or watches. Without a `code`, the last one is tried. */
export function createInvitationScene(
  { store, runs }: Services,
  host: ServingHost,
  code?: string,
): Scene {
  const form = createForm([{ ...playerNameField(loadPlayerName(store) ?? ''), isOptional: true }]);
  const portraits = DEFAULT_RUN.gladiators.map((id): ScreenBlock => ({
    type: 'portrait',
    figure: { id, pose: 'ready' },
  }));
  const pausedRunNote = describePausedRun(runs, 'Join');

  function visitHost(spectate: boolean): SceneRequest[] {
    const name = form.submit()?.[0] || DEFAULT_PLAYER_NAME;
    savePlayerName(store, name);
    const last = host.loadVisit();
    const visit = { ...last, name, code: code ?? last?.code ?? '', spectate, hasLeft: false };
    return [{ type: 'visit_host', visit }];
  }

  const watch: ScreenAction = {
    name: 'watch',
    keys: ['down'],
    keyText: '↓',
    label: 'Watch',
    run: () => visitHost(true),
  };
  const actions = formActions(form, {
    submitLabel: 'Join',
    onSubmit: () => visitHost(false),
    onCancel: closeScene,
  }).toSpliced(1, 0, watch);

  return createScreenScene({
    inputMode: () => 'text',
    actions: () => actions,
    handleOtherCommand: form.handle,
    content: () => ({
      layout: 'panel',
      title: 'Join the fight',
      blocks: [
        ...portraits,
        ...form.blocks(),
        ...(pausedRunNote === null ? [] : [literalText(pausedRunNote, 'gold')]),
      ],
    }),
  });
}
