import './page/base.css';
import { createServices, startClient } from '@void-gladiator/client';
import { chooseFirstScene, inviteNewGuest } from './coop/arrive-at-host.ts';
import { receiveFiles } from './files/receive-files.ts';
import { followLinks } from './links/follow-links.ts';
import { keepOfflineCopy } from './offline/keep-offline-copy.ts';
import { reportFailedLoads } from './offline/report-failed-loads.ts';
import { openBrowserStorage } from './storage/browser-storage.ts';
import { saveWhenLeaving } from './storage/save-when-leaving.ts';
import { createWebPlatform } from './web-platform.ts';

const storage = await openBrowserStorage();
const platform = createWebPlatform(storage);
const services = createServices(platform);
await startClient(services, chooseFirstScene(platform));

const game = { services, storage, ...platform.opened() };
saveWhenLeaving(game);
reportFailedLoads(game);
receiveFiles(game);
inviteNewGuest(game);
followLinks(game);
// A guest must get the host's release each time, and not a copy of an earlier one.
if (!platform.servingHost) await keepOfflineCopy();
