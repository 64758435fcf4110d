// A worker that only ends itself. `remindOfUpdate` says why the page loads it.
close();
