import './blocks/blocks.css';
import type { ArenaFrame, BlockOf, ScreenBlock } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { LinkField } from '../links/link-field.tsx';
import { Calendar } from './blocks/calendar.tsx';
import { Celebration } from './blocks/celebration.tsx';
import { Chart, Facts, Progress, Shares } from './blocks/figures.tsx';
import { Field } from './blocks/field.tsx';
import { Gallery } from './blocks/gallery.tsx';
import { Menu } from './blocks/menu.tsx';
import { Pasteable } from './blocks/pasteable.tsx';
import { Roster } from './blocks/roster.tsx';
import { Scoreboard } from './blocks/scoreboard.tsx';
import { Table } from './blocks/table.tsx';
import { Tabs } from './blocks/tabs.tsx';
import { ItemList, Sentence, Text } from './blocks/text.tsx';
import { Worlds } from './blocks/worlds.tsx';
import { Headline } from './pictures/headline.tsx';
import { Logo } from './pictures/logo.tsx';
import { Portrait } from './pictures/portrait.tsx';
import { RichParagraph } from './rich-text.tsx';
import { MenuGrid } from './title/menu-grid.tsx';

interface BlockProps<Shown = ScreenBlock> {
  block: Shown;
  trim: ArenaFrame['trim'];
}

function Columns({ block, trim }: BlockProps<BlockOf<'columns'>>): VNode {
  const column = (blocks: ScreenBlock[]): VNode => (
    <div class="block-column">
      {blocks.map((each) => (
        <Block block={each} trim={trim} />
      ))}
    </div>
  );
  return (
    <div class="block-columns">
      {column(block.left)}
      {block.figure && <Block block={{ type: 'portrait', figure: block.figure }} trim={trim} />}
      {column(block.right)}
    </div>
  );
}

export function Block({ block, trim }: BlockProps): VNode | null {
  switch (block.type) {
    case 'logo':
      return <Logo />;
    case 'gap':
      return <div class="block-gap" />;
    case 'headline':
      return (
        <div class="block-headline">
          <Headline text={block.text} tone={block.tone} />
        </div>
      );
    case 'portrait':
      return (
        <div class="block-portrait">
          <Portrait figure={block.figure} trim={trim} />
        </div>
      );
    case 'sentence':
      return <Sentence {...block} />;
    case 'text':
    case 'line':
      return <Text {...block} />;
    case 'paragraph':
      return <RichParagraph spans={block.spans} />;
    case 'list':
      return <ItemList {...block} />;
    case 'columns':
      return <Columns block={block} trim={trim} />;
    case 'scoreboard':
      return <Scoreboard {...block} />;
    case 'shares':
      return <Shares {...block} />;
    case 'menu':
      return <Menu {...block} />;
    case 'grid':
      return <MenuGrid {...block} />;
    case 'tabs':
      return <Tabs {...block} />;
    case 'link':
      return <LinkField {...block} />;
    case 'pasteable':
      return <Pasteable {...block} />;
    case 'calendar':
      return <Calendar {...block} />;
    case 'table':
      return <Table {...block} />;
    case 'worlds':
      return <Worlds {...block} />;
    case 'celebration':
      return <Celebration {...block} />;
    case 'gallery':
      return <Gallery {...block} />;
    case 'field':
      return <Field key={block.id} {...block} />;
    case 'roster':
      return <Roster {...block} />;
    case 'facts':
      return <Facts {...block} />;
    case 'progress':
      return <Progress {...block} />;
    case 'chart':
      return <Chart {...block} />;
    // `OfferScreen` shows every screen that has one of these.
    case 'pick':
    case 'cards':
      return null;
    // A page cannot host.
    case 'invitation':
      return null;
  }
}
