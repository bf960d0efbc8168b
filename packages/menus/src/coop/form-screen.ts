import type { ScreenBlock, ScreenView } from '@void-gladiator/protocol';
import { escapeBraces, formActions, type Form, type ScreenDefinition } from '@void-gladiator/ui';

type FormScreenOptions = Parameters<typeof formActions>[1] & {
  title: string;
  /** Shown above the fields. */
  heading?: string;
  /** Shown below them. */
  note?: string;
};

const GAP: ScreenBlock = { type: 'gap' };

type Content = Omit<ScreenView, 'hints'>;

/** Adds why the last attempt failed, if it did, under the rest. */
export function withError(content: Content, error: string | null): Content {
  if (error === null) return content;
  const message: ScreenBlock = { type: 'text', text: escapeBraces(error), tone: 'danger' };
  return { ...content, blocks: [...content.blocks, GAP, message] };
}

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
