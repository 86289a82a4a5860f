/** A browser that keeps the site's cookie. */
export function browserAt(site) {
  const browser = {
    cookie: '',
    async request(path, body, headers) {
      const answer = await site.request(path, body, { cookie: browser.cookie, ...headers });
      browser.cookie = answer.headers.get('set-cookie')?.split(';')[0] ?? browser.cookie;
      return answer;
    },
    /** The body of the answer of one of `/api/me`'s routes. */
    post: async (route, body = {}) => (await browser.request(`/api/me/${route}`, body)).body,
    me: async () => (await browser.post('visit')).person,
    async create(name) {
      await browser.request('/api/me', { name });
      return Object.assign(browser, { id: (await browser.me()).id }, await browser.post('code'));
    },
    /** Ties a seat to this browser's person. */
    keep: (matchID, { credentials }) =>
      browser.post('seats', { seats: [{ matchID, credentials }] }),
  };
  return browser;
}
