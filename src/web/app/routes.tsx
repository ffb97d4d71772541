import { lazy } from "react";
import { Route, Switch } from "wouter";
import { HomePage } from "../home/HomePage.tsx";
import { NotFound } from "./NotFound.tsx";

// Only the front page is in the first download.
const NewMatchPage = lazy(() => import("../companion/NewMatchPage.tsx"));
const TrialPage = lazy(() => import("../companion/TrialPage.tsx"));
const MatchPage = lazy(() => import("../companion/MatchPage.tsx"));
const ReplayPage = lazy(() => import("../companion/ReplayPage.tsx"));
const OpenPage = lazy(() => import("../companion/OpenPage.tsx"));
const ThreadPage = lazy(() => import("../companion/thread/ThreadPage.tsx"));
const LinkPage = lazy(() => import("../companion/LinkPage.tsx"));
const TemplatePage = lazy(() => import("../companion/forum/TemplatePage.tsx"));
const HouseRulePage = lazy(() => import("../house-rules/HouseRulePage.tsx"));
const CharactersPage = lazy(() => import("../characters/CharactersPage.tsx"));
const CharacterPage = lazy(() => import("../characters/CharacterPage.tsx"));
const BackupPage = lazy(() => import("../characters/backup/BackupPage.tsx"));
const LabPage = lazy(() => import("../analysis/LabPage.tsx"));
const LinkedRunPage = lazy(() => import("../analysis/LinkedRunPage.tsx"));
const RulesPage = lazy(() => import("../rules/RulesPage.tsx"));
const EventsPage = lazy(() => import("../event/EventsPage.tsx"));
const NewEventPage = lazy(() => import("../event/new/NewEventPage.tsx"));
const EventPage = lazy(() => import("../event/EventPage.tsx"));
const EventDoor = HAS_ROOMS && lazy(() => import("../event/EventDoor.tsx"));
const NewRoomPage = HAS_ROOMS && lazy(() => import("../room/NewRoomPage.tsx"));
const RoomPage = HAS_ROOMS && lazy(() => import("../room/RoomPage.tsx"));
const RoomReplayPage = HAS_ROOMS && lazy(() => import("../room/RoomReplayPage.tsx"));
const LinkDoor = HAS_ROOMS && lazy(() => import("../room/LinkDoor.tsx"));

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/new/:rules" component={NewMatchPage} />
      <Route path="/try/:rules" component={TrialPage} />
      <Route path="/match/:id" component={MatchPage} />
      <Route path="/match/:id/replay" component={ReplayPage} />
      <Route path="/characters" component={CharactersPage} />
      <Route path="/characters/:id" component={CharacterPage} />
      <Route path="/backup" component={BackupPage} />
      <Route path="/thread" component={ThreadPage} />
      <Route path="/open" component={OpenPage} />
      <Route path="/link/*?" component={LinkPage} />
      <Route path="/template/:packed" component={TemplatePage} />
      <Route path="/house-rule/*?" component={HouseRulePage} />
      <Route path="/lab/:rules?" component={LabPage} />
      <Route path="/lab/:rules/:packed" component={LinkedRunPage} />
      <Route path="/rules/:rules/:section?" component={RulesPage} />
      <Route path="/events" component={EventsPage} />
      <Route path="/new-event" component={NewEventPage} />
      <Route path="/event/:id" component={EventPage} />
      {EventDoor && <Route path="/event/:id/:kind/:token" component={EventDoor} />}
      {NewRoomPage && <Route path="/new-room/:rules" component={NewRoomPage} />}
      {RoomPage && <Route path="/room/:id" component={RoomPage} />}
      {RoomReplayPage && <Route path="/room/:id/replay" component={RoomReplayPage} />}
      {LinkDoor && <Route path="/room/:id/:kind/:token" component={LinkDoor} />}
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
