// This browser's subscription to notifications.
import { ONLINE_TEXT } from '../../../messages/page/online';
import { pause } from '../../../support/pause';
import { ownKey } from './keys';
import { call } from './requests';

const INSTALL_MS = 20_000;
const HAS_PUSH = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = HAS_PUSH ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription() ?? null;
}

export async function subscribeKey(key: string, subscription: PushSubscription): Promise<void> {
  await call('/subscribe', { area: 'my-games', token: key, body: subscription.toJSON() });
}

export async function unsubscribeKey(key: string, { endpoint }: PushSubscription): Promise<void> {
  await call('/unsubscribe', { area: 'my-games', token: key, body: { endpoint } });
}

/** Must be called from a tap, as it asks for permission. It rejects with the reason why it cannot be done. */
export async function turnOnNotifications(): Promise<void> {
  if (!isSecureContext) throw new Error(ONLINE_TEXT.pushNeedsHttps);
  if (!HAS_PUSH) throw new Error(ONLINE_TEXT.pushUnsupported);
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(ONLINE_TEXT.pushNotAllowed);
  const { publicKey } = await call<{ publicKey: string }>('', { area: 'push-key' });
  const registration = await Promise.race([navigator.serviceWorker.ready, pause(INSTALL_MS)]);
  if (!registration) throw new Error(ONLINE_TEXT.pushNotReady);
  const subscription = await registration.pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(({ message }: Error) => Promise.reject(new Error(ONLINE_TEXT.pushFailed({ cause: message }))));
  try {
    await subscribeKey(ownKey(), subscription);
  } catch (error) {
    // Otherwise they would seem to be on.
    await subscription.unsubscribe();
    throw error;
  }
}

export async function turnOffNotifications(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // A server that misses this drops the subscription when it next finds it dead.
  await unsubscribeKey(ownKey(), subscription).catch(() => {});
}
