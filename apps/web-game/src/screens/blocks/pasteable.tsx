import './pasteable.css';
import type { BlockOf } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { Span } from '../rich-text.tsx';

/** One click selects all of the text. A screen reader reads the status as it changes. */
export const Pasteable = ({ text, legend, status }: BlockOf<'pasteable'>): VNode => (
  <div class="pasteable">
    <pre>{text.unicode}</pre>
    <ul class="block-list">
      {legend.map(({ unicode }) => (
        <li>{unicode}</li>
      ))}
    </ul>
    <p role="status">
      {status.map((span) => (
        <Span span={span} />
      ))}
    </p>
  </div>
);
