import './start-card.css';
import { actionRegion } from '@void-gladiator/ui';
import type { VNode } from 'preact';
import { Logo } from '../screens/pictures/logo.tsx';
import { Portrait } from '../screens/pictures/portrait.tsx';
import { RegionButton } from '../screens/region-button.tsx';
import type { RunDescription } from './describe-run.ts';
import { MuteButton } from './mute-button.tsx';

/** Whose run this is and how it went. Its Play button also gives the gesture that sound needs. */
export function StartCard({ run }: { run: RunDescription }): VNode {
  return (
    <section class="layer scrolls start" aria-label="Replay">
      <div class="start-layout">
        <Logo />
        <div class="start-card">
          <div class="start-result">
            <Portrait figure={run.figure} trim={undefined} />
            <div>
              <p class="start-label">Arena replay</p>
              <h2 class="start-name">{run.name}</h2>
              <p class="start-score">
                <strong>{run.score}</strong> points
              </p>
              <p>{run.ending}</p>
            </div>
          </div>
          <dl class="start-facts">
            {run.facts.map(({ label, value }) => (
              <div>
                <dt class="start-label">{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div class="start-actions">
            {run.isCutShort && (
              <p class="tone-danger">This replay was cut short. It plays as far as it goes.</p>
            )}
            <RegionButton class="button start-play" region={actionRegion('confirm')} isSelected>
              Play
            </RegionButton>
            <RegionButton class="button" region={actionRegion('save')}>
              Save the replay
            </RegionButton>
            <MuteButton />
            <p class="start-note">Open the saved file in Void Gladiator to race or verify it.</p>
          </div>
        </div>
      </div>
    </section>
  );
}
