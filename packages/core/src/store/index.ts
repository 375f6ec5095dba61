export { batchSwaps, type Swap, type SwapResult } from './batch.ts'
export type { Found, Row, Store, Transaction } from './store.ts'
