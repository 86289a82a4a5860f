// What `zod` means in a browser: see vite.config.js. Zod would try `eval` to compile its parsers,
// and the browser would report that the site's content security policy had blocked it.
import { z } from 'zod/v4';

z.config({ jitless: true });

export { z };
