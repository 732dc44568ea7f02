"""The plain, frozen data that generation hands to rendering and marking."""
