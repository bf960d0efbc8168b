import type { ArenaFrame, ScreenView } from '@void-gladiator/protocol';
import isDeepEqual from 'fast-deep-equal';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { OfferScreen } from './offer/offer-screen.tsx';
import { PanelScreen } from './panel-screen.tsx';
import { TitleScreen } from './title/title-screen.tsx';

export interface ScreenProps {
  screen: ScreenView;
  trim: ArenaFrame['trim'];
  /** Keeps the screen at the edge of the window, so that what is behind it stays in sight. */
  isDocked?: boolean;
  /** Set in a replay, where an offer is only watched. */
  isReplayed?: boolean;
}

function chooseElement(props: ScreenProps): VNode {
  const { showcase, blocks, title } = props.screen;
  if (showcase) return <TitleScreen {...props} />;
  if (blocks.some(({ type }) => type === 'pick' || type === 'cards'))
    return <OfferScreen key={title} {...props} />;
  return <PanelScreen key={title} {...props} />;
}

/** A scene builds its screen anew on every tick. Preact skips an element that it has already rendered. */
export function Screen(props: ScreenProps): VNode {
  const shown = useRef<{ props: ScreenProps; element: VNode } | null>(null);
  if (shown.current === null || !isDeepEqual(shown.current.props, props))
    shown.current = { props, element: chooseElement(props) };
  return shown.current.element;
}
