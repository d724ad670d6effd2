/**
 * Keeps a copy of the page for when there is no network. A new release waits until every tab of the
 * old one is closed, and never reloads one, so an update can't interrupt a game.
 */
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';

// One bar of signal must not be worse than none.
const PATIENCE_MS = 2500;

/** The server's page if it answers soon, so that the page and the server are of one release. */
async function page(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await matchPrecache('index.html')) ?? fresh;
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && !new URL(url).pathname.startsWith('/api/')) {
    event.respondWith(page(event.request));
  }
});

precacheAndRoute(self.__WB_MANIFEST);
