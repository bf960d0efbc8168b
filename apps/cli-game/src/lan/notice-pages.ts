// What a browser is shown while the host has no site to serve.

const noticePage = (body: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Void Gladiator</title>
<body style="margin: 20vh 2em; background: #07060d; color: #eee; font: 1.1em/1.5 system-ui; text-align: center">
<h1>Void Gladiator</h1>
${body}
`;

/** A reload keeps the address's fragment, which has the join code. */
export const BUILDING_PAGE =
  noticePage(`<p>The host is building the game. It opens here in a moment.</p>
<script>setTimeout(() => location.reload(), 1000)</script>`);

export const FAILED_PAGE =
  noticePage(`<p>The host has no game for a browser. You can join from a terminal.</p>
<p>In a clone, the host can run <code>pnpm build</code> to see what is wrong.</p>`);
