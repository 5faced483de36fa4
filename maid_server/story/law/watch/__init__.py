"""All that comes before a hearing: reports, charges, inquiry and arrest."""
