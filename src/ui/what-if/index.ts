export { WhatIfButton } from './WhatIfButton';
