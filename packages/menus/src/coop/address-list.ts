// The host's addresses in the lobby, a few at a time.
import type { LobbyAddress, LobbyAddressKind, ScreenBlock } from '@void-gladiator/protocol';
import { escapeBraces } from '@void-gladiator/ui';
import type { LobbyMenuEntry } from './lobby-widgets.ts';

/** More addresses than this would not fit the smallest window. */
const ADDRESSES_PER_PAGE = 3;

const KIND_NOTES: Record<LobbyAddressKind, string> = {
  lan: '',
  vpn: 'VPN',
  virtual: 'virtual',
  link_local: 'link-local',
  loopback: 'this computer only',
};

export interface AddressList {
  blocks(): ScreenBlock[];
  /** The menu entry that turns the page, if there is more than one. */
  menuEntries(): LobbyMenuEntry[];
}

function addressLine({ address, interfaceName, kind }: LobbyAddress, index: number): ScreenBlock {
  const notes = [escapeBraces(interfaceName), KIND_NOTES[kind]].filter(Boolean).join(', ');
  return {
    type: 'line',
    text: `${index === 0 ? 'Address' : 'or'} ${address}${notes && ` (${notes})`}`,
    tone: index === 0 ? 'strong' : 'plain',
  };
}

export function createAddressList(addresses: readonly LobbyAddress[]): AddressList {
  const lines = addresses.map(addressLine);
  const pageCount = Math.ceil(lines.length / ADDRESSES_PER_PAGE);
  let page = 0;

  return {
    // A short last page is padded, so that the layout stays still.
    blocks: () =>
      lines
        .slice(0, ADDRESSES_PER_PAGE)
        .map(
          (_, row) =>
            lines[page * ADDRESSES_PER_PAGE + row] ?? { type: 'line', text: '', tone: 'plain' },
        ),
    menuEntries() {
      if (pageCount <= 1) return [];
      return [
        {
          id: 'addresses',
          label: 'Addresses',
          value: `Page ${page + 1} of ${pageCount}`,
          description: `This computer has ${lines.length} addresses. The most likely come first.`,
          adjust(by) {
            page = (page + by + pageCount) % pageCount;
            return [];
          },
        },
      ];
    },
  };
}
