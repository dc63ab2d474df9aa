"""What more than one command uses: options, output, and safe writing of users' files."""
