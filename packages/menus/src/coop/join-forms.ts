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

const codeField = ({ code, isCodeWrong }: Omit<TypedText, 'address'>): FormField => ({
  label: 'Code',
  text: code,
  maxLength: MAX_JOIN_CODE_LENGTH,
  help: 'As the host’s lobby shows it',
  wasRejected: isCodeWrong,
});

/** The form for a game whose address is known. */
export const createCodeForm = (code: string): Form => createForm([codeField({ code })]);

/** Submits an address and a code. A lobby's link in the address field gives both. */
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
    ...form,
    submit() {
      const [addressField] = form.blocks();
      const link = addressField?.type === 'field' ? parseLink(addressField.text) : null;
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
