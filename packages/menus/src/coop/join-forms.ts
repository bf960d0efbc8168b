import { MAX_JOIN_CODE_LENGTH } from '@void-gladiator/protocol/wire';
import { createForm, type Form, type FormField } from '@void-gladiator/ui';

/** Reads a lobby's link. Returns `null` for any other text. */
export type JoinLinkParser = (typed: string) => { address: string; code?: string } | null;

interface TypedText {
  address: string;
  code: string;
  isCodeWrong?: boolean;
}

/** The longest DNS name, and a port. */
const MAX_ADDRESS_LENGTH = 260;

const ADDRESS_LABEL = 'Address';
const CODE_LABEL = 'Code';

const codeField = ({ code, isCodeWrong }: Omit<TypedText, 'address'>): FormField => ({
  label: CODE_LABEL,
  text: code,
  maxLength: MAX_JOIN_CODE_LENGTH,
  help: 'As the host’s lobby shows it',
  wasRejected: isCodeWrong,
});

/** Finds a link at the end of `text`, since a link may be pasted after what a field already holds. */
function findLink(text: string, parseLink: JoinLinkParser): ReturnType<JoinLinkParser> {
  const start = text.toLowerCase().lastIndexOf('http://');
  return start < 0 ? null : parseLink(text.slice(start).trim());
}

function replaceText(form: Form, label: string, text: string): void {
  form.handle({ type: 'click', region: label });
  form.handle({ type: 'erase', reach: 'line' });
  form.handle({ type: 'text', text });
}

/** A link with a code, pasted in any field, goes to `onPaste` and not into the field. */
const withLinkPasting = (
  form: Form,
  parseLink: JoinLinkParser,
  onPaste: (code: string, address: string) => void,
): Form => ({
  ...form,
  handle(command) {
    const link = command.type === 'text' ? findLink(command.text, parseLink) : null;
    if (!link?.code) return form.handle(command);
    onPaste(link.code, link.address);
    return [];
  },
});

/** The form for a game whose address is known. A pasted link gives only its code. */
export function createCodeForm(code: string, parseLink: JoinLinkParser): Form {
  const form = createForm([codeField({ code })]);
  return withLinkPasting(form, parseLink, (pasted) => replaceText(form, CODE_LABEL, pasted));
}

/** Submits an address and a code. A lobby's link gives both. */
export function createAddressForm(typed: TypedText, parseLink: JoinLinkParser): Form {
  const form = createForm([
    {
      label: ADDRESS_LABEL,
      text: typed.address,
      maxLength: MAX_ADDRESS_LENGTH,
      help: 'The lobby’s address or link · Tab for the code',
    },
    codeField(typed),
  ]);
  return {
    ...withLinkPasting(form, parseLink, (code, address) => {
      replaceText(form, ADDRESS_LABEL, address);
      replaceText(form, CODE_LABEL, code);
    }),
    // A link that was typed, or that has no code, is still in the address field.
    submit() {
      const [addressField] = form.blocks();
      const link = addressField?.type === 'field' ? findLink(addressField.text, parseLink) : null;
      if (link?.code) return [link.address, link.code];
      const values = form.submit();
      return values && link ? values.with(0, link.address) : values;
    },
  };
}

/** A form with a stored address starts on its code. This moves the focus to the address. */
export function focusAddress(form: Form): void {
  form.handle({ type: 'click', region: ADDRESS_LABEL });
}
