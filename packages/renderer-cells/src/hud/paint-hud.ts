import type { ArenaFrame, KeyLabels } from '@void-gladiator/protocol';
import type { VisualEffectState } from '@void-gladiator/renderer-pixels';
import { paintBanner } from './banner.ts';
import { paintBottomLine } from './bottom-line.ts';
import { paintBuildSidebar } from './build-status.ts';
import type { HudContext } from './hud-context.ts';
import { paintTopLine } from './top-line.ts';

/** Paints the HUD and any banner, over an arena in either look. */
export function paintHud(
  context: HudContext,
  frame: ArenaFrame,
  effects: VisualEffectState,
  keys: KeyLabels,
): void {
  const { view, localPlayer, showing } = frame;
  const player = view.players[localPlayer ?? 0];
  const banner = showing === 'live' ? view.hud.banner : null;
  paintTopLine(context, frame, effects, banner);
  paintBottomLine(context, frame, keys);
  if (context.sidebar && player) paintBuildSidebar(context, context.sidebar, player);
  if (banner) paintBanner(context, banner, player, keys);
}
