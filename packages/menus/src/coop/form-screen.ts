import type { ScreenBlock } from '@void-gladiator/protocol';
import { formActions, type Form, type ScreenDefinition } from '@void-gladiator/ui';

type FormScreenOptions = Parameters<typeof formActions>[1] & {
  title: string;
  /** Shown above the fields. */
  heading?: string;
  /** Shown below them. */
  note?: string;
};

const GAP: ScreenBlock = { type: 'gap' };

/** A panel that holds one form. */
export function createFormScreen(form: Form, options: FormScreenOptions): ScreenDefinition {
  const { title, heading, note } = options;
  const above: ScreenBlock[] = heading ? [{ type: 'text', text: heading, tone: 'gold' }, GAP] : [];
  const below: ScreenBlock[] = note ? [GAP, { type: 'text', text: note, tone: 'dim' }] : [];
  return {
    inputMode: () => 'text',
    actions: () => formActions(form, options),
    handleOtherCommand: form.handle,
    content: () => ({ layout: 'panel', title, blocks: [...above, ...form.blocks(), ...below] }),
  };
}
