// A room's screens. They are a script of their own, which the page loads when one is first opened.
export { RoomScreen } from './room-screen';
export { RoomSetupScreen } from './setup-screen';
