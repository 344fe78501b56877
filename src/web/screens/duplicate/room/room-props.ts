import type { Update } from '../../../../session/hosting';
import type { SeatedDuplicateView } from '../../../../session/kinds/duplicate';
import type { RoomActions } from '../../../client/remote/use-room';

/** What each screen of a room is given. */
export interface RoomProps extends RoomActions {
  id: string;
  /** Unknown to someone who was sent only the spectators' link. */
  invite?: string;
  update: Update;
  view: SeatedDuplicateView;
  /** When the view arrived, which its clock counts down from. */
  shownAt: number;
  /** What is wrong with the connection, if anything. */
  banner: string;
}

/** What follows the invitation in the address of a projector's view. */
export const PROJECTOR = 'projector';
