import { lazy } from "react";
import { Route, Switch } from "wouter";
import { HomePage } from "../home/HomePage.tsx";
import { NotFound } from "./NotFound.tsx";

// Only the front page is in the first download.
const NewMatchPage = lazy(() => import("../companion/NewMatchPage.tsx"));
const MatchPage = lazy(() => import("../companion/MatchPage.tsx"));
const ReplayPage = lazy(() => import("../companion/ReplayPage.tsx"));
const OpenPage = lazy(() => import("../companion/OpenPage.tsx"));
const LinkPage = lazy(() => import("../companion/LinkPage.tsx"));
const LabPage = lazy(() => import("../analysis/LabPage.tsx"));
const RulesPage = lazy(() => import("../rules/RulesPage.tsx"));

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/new/:rules" component={NewMatchPage} />
      <Route path="/match/:id" component={MatchPage} />
      <Route path="/match/:id/replay" component={ReplayPage} />
      <Route path="/open" component={OpenPage} />
      <Route path="/link/*?" component={LinkPage} />
      <Route path="/lab/:rules?" component={LabPage} />
      <Route path="/rules/:rules/:section?" component={RulesPage} />
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
