export { bodyOf, lostItsBody, type Parsed } from './body.ts'
export { Capture } from './capture.ts'
export {
  headerOf,
  headersInFront,
  headersSince,
  isHttpError,
  resetHead,
  sendReply,
  setHead,
} from './message.ts'
export { pinReply } from './pin.ts'
export { recordBody } from './recording.ts'
export { serve } from './serve.ts'
