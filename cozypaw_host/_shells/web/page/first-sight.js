// Runs ahead of main.js, and imports little, so that the room is on the screen at once.

import { showRoomPicture } from "./room-picture.js";

showRoomPicture();
