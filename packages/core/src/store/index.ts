export { checkOptionNames } from '../options.ts'
export { batchSwaps, LARGE_VALUE, type Swap, type SwapResult } from './batch.ts'
export type { Found, Row, Store, Transaction } from './store.ts'
