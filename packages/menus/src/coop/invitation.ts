// The part of the host's lobby that says how to join, for one of the host's addresses at a time.
import type {
  InvitationBlock,
  LobbyAddress,
  LobbyAddressKind,
  LobbyJoinInfo,
  PageState,
  ScreenBlock,
} from '@void-gladiator/protocol';
import { escapeBraces, withoutRequests, type ScreenAction } from '@void-gladiator/ui';
import { encode } from 'uqr';

const KIND_NAMES: Record<LobbyAddressKind, string> = {
  lan: '',
  vpn: 'VPN',
  virtual: 'virtual',
  link_local: 'link-local',
  loopback: 'loopback',
};

const KIND_WARNINGS: Partial<Record<LobbyAddressKind, string>> = {
  link_local: 'A phone cannot use this address',
  loopback: 'This computer only, not a phone',
};

const PAGE_NOTES: Partial<Record<PageState, ScreenBlock>> = {
  building: { type: 'text', text: 'Building the page for browsers…', tone: 'plain' },
  failed: { type: 'text', text: 'No page for browsers: try pnpm build', tone: 'danger' },
};

/** While the page is being built, the host serves one that waits for it. */
const hasPage = (state: PageState): boolean => state === 'ready' || state === 'building';

/** A host may choose any code, and a shell would expand the brackets of an IPv6 address. */
const quoteForShell = (word: string): string =>
  /^[\w.:-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

type Ways = Pick<InvitationBlock, 'ways' | 'qrCode'>;

const terminalWay = ({ address }: LobbyAddress, code: string): Ways['ways'][number] => ({
  label: 'Terminal',
  text: `void-gladiator join ${quoteForShell(address)} --code ${quoteForShell(code)}`,
});

function waysWithPage(address: LobbyAddress, code: string): Ways {
  const url = `${address.pageUrl}#join=${encodeURIComponent(code)}`;
  return {
    ways: [{ label: 'Browser', text: url }, terminalWay(address, code)],
    // The smallest code that holds the URL, with as much error correction as that size allows.
    qrCode: encode(url, { ecc: 'L', boostEcc: true, border: 0 }).data,
  };
}

export interface Invitation {
  /** The key that goes through the addresses, if there is more than one. */
  actions: ScreenAction[];
  /** The invitation, with the rest of the lobby beside its QR code. */
  block(lobby: ScreenBlock[]): InvitationBlock;
}

export function createInvitation({ addresses, code, pageState }: LobbyJoinInfo): Invitation {
  let shown = 0;
  /** Encoding a QR code is too slow to repeat for each frame. */
  const encoded: Ways[] = [];

  function ways(): Ways {
    const address = addresses[shown];
    if (!address) return { ways: [], qrCode: null };
    if (!hasPage(pageState())) return { ways: [terminalWay(address, code)], qrCode: null };
    return (encoded[shown] ??= waysWithPage(address, code));
  }

  function addressNotes(): ScreenBlock[] {
    const address = addresses[shown];
    if (!address) return [{ type: 'text', text: 'This computer has no address', tone: 'danger' }];
    const facts = [
      addresses.length > 1 ? `Address ${shown + 1} of ${addresses.length}` : '',
      escapeBraces(address.interfaceName),
      KIND_NAMES[address.kind],
    ];
    const warning = KIND_WARNINGS[address.kind];
    return [
      { type: 'text', text: facts.filter(Boolean).join(' · '), tone: 'dim' },
      ...(warning ? [{ type: 'text', text: warning, tone: 'plain' } as const] : []),
    ];
  }

  const nextAddress: ScreenAction = {
    name: 'next-address',
    keys: ['key:o'],
    label: 'Other address',
    run: withoutRequests(() => (shown = (shown + 1) % addresses.length)),
  };

  return {
    actions: addresses.length > 1 ? [nextAddress] : [],
    block(lobby) {
      const pageNote = PAGE_NOTES[pageState()];
      return {
        type: 'invitation',
        ...ways(),
        beside: [
          { type: 'text', text: `Code ${escapeBraces(code)}`, tone: 'gold' },
          ...addressNotes(),
          ...(pageNote ? [pageNote] : []),
          { type: 'gap' },
          ...lobby,
        ],
      };
    },
  };
}
