import type { RequestListener } from 'node:http'
import type { Store } from '@engang/core'
import type { BindingName, StoreName } from '../protocol.ts'

/** What a host is started with. */
export interface Settings {
  /** The parcel API, or the subjects that the contract runs against. */
  readonly role: 'parcels' | 'contract'
  readonly store: StoreName
  readonly storeUrl: string
  readonly carrierUrl: string
  readonly carrierSecret: string
  /** The folder of this run's Next.js build. */
  readonly nextDist: string
  /** How far the clock is ahead. */
  readonly skippedMs: number
}

/** The names under which a host listens. Only the parcel API has an operator. */
export type Door = BindingName | 'operator'

export type Listeners = Partial<Record<Door, () => Promise<RequestListener>>>

export interface Role {
  listeners(store: Store, settings: Settings): Listeners
}
