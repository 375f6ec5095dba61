// What the page and the demo's server say to each other.

export const BINDINGS = { express: 'Express', koa: 'Koa', fastify: 'Fastify', hono: 'Hono', next: 'Next.js' }
export const STORES = {
  memory: 'Memory',
  redis: 'Redis',
  mongodb: 'MongoDB',
  dynamodb: 'DynamoDB',
  postgres: 'PostgreSQL',
}

export type BindingName = keyof typeof BINDINGS
export type StoreName = keyof typeof STORES

export const BINDING_NAMES = Object.keys(BINDINGS) as BindingName[]
export const STORE_NAMES = Object.keys(STORES) as StoreName[]

/** What the `Demo-Fault` header can do to one request. */
export const FAULTS = ['lose-response', 'lose-carrier-reply', 'crash'] as const
export type Fault = (typeof FAULTS)[number]

export interface Availability {
  readonly status: 'starting' | 'ready' | 'missing' | 'failed'
  /** Why it is missing or has failed. */
  readonly reason?: string
}

/** The contract's progress on one binding and one store. */
export interface Cell {
  readonly binding: BindingName
  readonly store: StoreName
  status: 'waiting' | 'running' | 'passed' | 'failed' | 'missing'
  passed: number
  readonly total: number
  readonly failures: { readonly name: string; readonly message: string }[]
}

/** The answer to `GET /control/overview`. */
export interface Overview {
  readonly bindings: Record<BindingName, Availability>
  readonly stores: Record<StoreName, Availability>
  /** Empty until the contract has been run. */
  readonly cells: readonly Cell[]
}

/** What Engang says of one key, and of its account. */
export interface Records {
  readonly state: 'new' | 'in-progress' | 'completed' | 'expired' | 'in-doubt'
  readonly inDoubt: readonly { readonly key: string; readonly meta: unknown; readonly owner: string }[]
}

/** What the carrier has really done for one account. */
export interface Tally {
  readonly bookings: number
  /** How many different orders those bookings are for. */
  readonly orders: number
  readonly labels: number
  readonly texts: number
}

/** The answer to `GET /control/playground`. */
export interface Snapshot {
  /** Missing while the API's process is down. */
  readonly api?: Records & { readonly pid: number }
  readonly skippedMs: number
  readonly keyed: Tally
  readonly keyless: Tally
}
