export { observeInDoubt } from './in-doubt.ts'
export { type TelemetryOptions, telemetry } from './telemetry.ts'
