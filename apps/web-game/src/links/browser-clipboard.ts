import type { Clipboard, CopyResult } from '@void-gladiator/client';

/** The older way, which copies a selection. A page that is not a secure context has no other. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.className = 'visually-hidden';
  field.readOnly = true;
  field.value = text;
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

async function copy(text: string): Promise<CopyResult> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return copyBySelecting(text) ? 'copied' : 'failed';
  }
}

const share: Clipboard['share'] = (text) =>
  navigator.share({ text }).then(
    () => 'shared',
    ({ name }: Error) => (name === 'AbortError' ? 'cancelled' : 'failed'),
  );

/** Browsers allow copying and sharing only soon after a key or a tap. */
export const browserClipboard: Clipboard = { copy, ...('share' in navigator && { share }) };
