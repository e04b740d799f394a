"""What an operator sees and does from the command line, beside a running bot."""
