import { cancelHint, confirmHint, createMenu } from '@void-gladiator/ui';
import { BACK, type Page, type Turn } from './page.ts';

interface Question {
  title: string;
  text: string;
  /** The label of the answer that does something. */
  yes: string;
  onYes(): void;
}

/** Opens on the answer that changes nothing, so that a second press does no harm. */
export function createQuestionPage({ title, text, yes, onYes }: Question): Page {
  function agree(): Turn[] {
    onYes();
    return BACK;
  }

  const menu = createMenu(() => [
    { id: 'no', label: 'Change nothing', choose: () => BACK },
    { id: 'yes', label: yes, choose: agree },
  ]);
  return {
    inputMode: 'menu',
    handle: menu.handle,
    project: () => ({
      layout: 'panel',
      title,
      blocks: [{ type: 'text', text, tone: 'plain' }, { type: 'gap' }, menu.block()],
      hints: [confirmHint('Choose'), cancelHint('Back')],
    }),
  };
}
