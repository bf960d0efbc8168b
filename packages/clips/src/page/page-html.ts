import { sha256 } from '@noble/hashes/sha2.js';
import { base64 } from '@scure/base';
import { encodeUtf8 } from '@void-gladiator/shared';
import type { ReplayPlayer } from './replay-player.ts';

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const toHashSource = (text: string): string =>
  `'sha256-${base64.encode(sha256(encodeUtf8(text)))}'`;

/** Only the player's own script and style run. The script starts the mixer's worker from a blob. */
const formatPolicy = ({ script, style }: ReplayPlayer): string =>
  [
    "default-src 'none'",
    `script-src ${toHashSource(script)}`,
    `style-src ${toHashSource(style)}`,
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/**
 * The page up to its replay. The replay comes last, so that a file that is cut short still has its
 * player. The player replaces the contents of `#game`, which show wherever it cannot run.
 */
export const formatPageStart = (title: string, player: ReplayPlayer): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${formatPolicy(player)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<meta name="theme-color" content="#07060d">
<title>${escapeHtml(title)}</title>
</head>
<body>
<main id="game">
<div class="page-message">
<h1>${escapeHtml(title)}</h1>
<noscript><p>This replay needs JavaScript. Open the file in a browser.</p></noscript>
<p>The replay is loading. If it never appears in a browser, this file was cut short. Ask for it again.</p>
</div>
</main>
<style>${player.style}</style>
<script>${player.script}</script>
<template id="licences">
${escapeHtml(player.licences)}</template>
<script id="replay" type="application/octet-stream">`;

export const PAGE_END = `</script>
</body>
</html>
`;
