import type { Scene } from '@void-gladiator/protocol';
import { createScreenScene, withoutRequests } from '@void-gladiator/ui';
import { showTitle } from './disconnected-scene.ts';
import { createFormScreen, withError } from './form-screen.ts';
import { createCodeForm, type JoinLinkParser } from './join-forms.ts';

/** Asks a guest in a browser for the join code. `error` says why the last one was refused. */
export function createCodeScene(
  error: string | null,
  onSubmit: (code: string) => void,
  parseLink: JoinLinkParser,
): Scene {
  const screen = createFormScreen(createCodeForm('', parseLink), {
    title: 'The code',
    submitLabel: 'Join',
    onSubmit: withoutRequests(([code = '']: string[]) => onSubmit(code)),
    onCancel: showTitle,
  });
  return createScreenScene({ ...screen, content: () => withError(screen.content(), error) });
}
